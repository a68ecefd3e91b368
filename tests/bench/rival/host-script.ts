// The least that a browser needs to host a boardgame.io game over WebRTC. It is only weighed, never run.
import { Client } from 'boardgame.io/client';
import { getFilterPlayerView } from 'boardgame.io/internal';
import { Master } from 'boardgame.io/master';
import { Peer } from 'peerjs';

globalThis.parts = { Client, Master, getFilterPlayerView, Peer };
