// The address holds the whole state, compressed, so a link carries it and a reload keeps it.
"use strict";

const through = (bytes, transform) => new Response(new Blob([bytes]).stream().pipeThrough(transform));

async function encodeState(state) {
  const bytes = new Uint8Array(await through(JSON.stringify(state), new CompressionStream("deflate-raw")).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

// decodeState takes only the fields that the template has, and only as strings. It throws if the link is damaged.
async function decodeState(fragment, template) {
  const bytes = Uint8Array.from(atob(fragment), (character) => character.charCodeAt(0));
  const fields = await through(bytes, new DecompressionStream("deflate-raw")).json();
  return Object.fromEntries(Object.keys(template).map((name) => [name, String(fields[name] ?? template[name])]));
}
