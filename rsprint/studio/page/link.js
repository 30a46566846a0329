// How the page reaches the library: here, through the local server.
// The static site has a file of its own in place of this one, and in place of saving.js.

const YEAR = 365 * 24 * 3600; // seconds

/** Gives a `Response`. */
export const ask = (method, url, body) => fetch(url, { method, body });

/** Resolves once the image has an address that it can load. */
export async function loadPicture(image, url) {
  image.src = url;
}

/** An address from which the browser can download this. */
export const addressOf = async (url) => url;

/** The files may have been edited in another window. */
export const onOutsideChange = (look) => addEventListener("focus", look);

/** A link that opens a figure for someone else. This address works on this machine alone. */
export const linkTo = () => null;

// A cookie, since that alone is kept when a new start has another port.
export const chosenLanguage = document.cookie.match(/(?:^|; )rsprint-language=([\w-]+)/)?.[1];

export function keepLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no cookieStore
  document.cookie = `rsprint-language=${code}; path=/; max-age=${YEAR}; samesite=strict`;
}
