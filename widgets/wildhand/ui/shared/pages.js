// The addresses of the course's pages, which differ from host to host.

let suffix = "";

/** @param {string} given What follows a page's name, as the widgets' host has it. */
export function usePageSuffix(given) {
  suffix = given;
}

/** @param {string} page A page's name, with any `?query` or `#place`. */
export const pageAddress = (page) => page.replace(/^[^?#]*/, (name) => name + suffix);

/** @param {string} page Some file hosts leave the suffix out of its address. */
export const isAtPage = (page) => [pageAddress(page), page].some((name) => decodeURI(location.pathname).endsWith(`/${name}`));

/** True where Python is a worker in this browser, and there is no server to lose. */
export const isStaticSite = () => suffix === ".html";

/** False in JupyterLab, where a widget shares its document with other notebooks. */
export const isWholePage = () => document.body.matches(".wh-page, [data-voila]");
