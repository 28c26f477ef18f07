// This module imports nothing, so it listens while the others still wait for the server.

/** @typedef {{type: string} & Record<string, unknown>} Message */

/** @type {(handler: (message: Message) => Promise<void>) => void} */
let open;
/** @type {Promise<(message: Message) => Promise<void>>} */
let handled = new Promise((resolve) => { open = resolve; });

addEventListener('message', ({ source, data }) => {
  if (source !== (window.opener ?? parent) || typeof data?.type !== 'string' || !data.type.startsWith('chess:') || source === window) return;
  handled = handled.then((handler) => handler(data).then(() => handler));
});

/** Hands the embedding page's commands, early ones too, to a handler that never rejects, one at a time. @param {(message: Message) => Promise<void>} handler */
export const onCommand = (handler) => open(handler);

/** Tells the embedding page of an event. @param {Message} message */
export function tell(message) {
  if (parent !== window) parent.postMessage(message, '*');
}
