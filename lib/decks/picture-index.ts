/** What a build knows of pictures. */
export interface PictureIndex {
  /** Of every drawing that it holds. */
  names: string[];
  /** The built-in cards' pictures, by `titleKey`. */
  red: Record<string, string>;
  green: Record<string, string>;
}
