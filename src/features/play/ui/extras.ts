// What a game needs only after its first move. It comes in a script of its own, once the board is live.
import './oware-review.ts';
import './oware-setup.ts';

export { consultWorker } from './opponent.ts';
