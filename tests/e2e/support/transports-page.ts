// Runs in a browser: the transports' contract, over real WebRTC. transports.test.ts drives it.
import { PairingSession } from '../../../lib/client/pairing-session.ts';
import { freshSecret } from '../../../lib/core/hash.ts';
import { brokerId } from '../../../lib/link/broker-id.ts';
import { askToPair, replyToPair } from '../../../lib/link/pairing.ts';
import { peerjsTransport } from '../../../lib/link/peerjs-transport.ts';
import { codeFrom } from '../../../lib/room/doors.ts';
import { CONTRACT, until } from '../../link/contract.ts';

const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

const RIGS = {
  PeerJS: (servers) => ({
    party: () => ({ transport: peerjsTransport(servers) }),
    introduce() {},
    freshId: () => brokerId(freshSecret()),
    sleep,
  }),
  'pasted codes': () => ({
    party: () => new PairingSession(() => {}),
    async introduce(host, guest, roomCode) {
      await host.ask(roomCode);
      void guest.reply(host.state.code, async () => {});
      await until({ sleep }, () => guest.state?.stage === 'waiting');
      await host.accept(guest.state.code);
    },
    freshId: () => codeFrom(freshSecret()),
    sleep,
  }),
};

globalThis.observe = ({ transport, clause, servers }) => CONTRACT[clause].observe(RIGS[transport](servers));

/** What a host hears when its browser reports on the reply only after the guest is through and has spoken. */
globalThis.pairWithBusyHost = async (servers) => {
  const { signal } = new AbortController();
  const question = await askToPair('room', servers, signal);
  const reply = await replyToPair(question.code, servers, signal);
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = async function (description) {
    RTCPeerConnection.prototype.setRemoteDescription = setRemoteDescription;
    await this.setRemoteDescription(description);
    (await reply.link).send('early');
    while (![...(await this.getStats()).values()].some((one) => one.messagesReceived)) await sleep(10);
  };
  const link = await question.accept(reply.code);
  if (typeof link === 'string') return link;
  const heard = [];
  link.listen({ data: (data) => heard.push(data), closed: () => heard.push('closed') });
  (await reply.link).send('late');
  await until({ sleep }, () => heard.includes('late'));
  return heard;
};
