import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { asSwapped } from './import-attempt.ts';

interface Props<Role> {
  label: string;
  roles: readonly Role[];
  role: Role | undefined;
  words(role: Role): string;
  /** What it says when it has none of the roles. Without this, that is an open question. */
  otherwise?: string;
  choose(role: Role): void;
}

/** Takes and gives roles as they are in the file, and shows them as they are after a swap. */
export function RoleChoice<Role extends string>(props: Props<Role>): JSX.Element {
  const { label, roles, role, words, otherwise, choose } = props;
  return (
    <select
      class="input role-choice"
      aria-label={label}
      aria-invalid={!role && !otherwise}
      value={asSwapped(role) ?? ''}
      onChange={({ currentTarget }) => choose(asSwapped(currentTarget.value as Role))}
    >
      {!role && (
        <option value="" disabled>
          {otherwise ?? t('importer.choose')}
        </option>
      )}
      {roles.map((each) => (
        <option key={each} value={each}>
          {words(each)}
        </option>
      ))}
    </select>
  );
}
