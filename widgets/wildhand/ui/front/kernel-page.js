// What every served page knows of its kernel.

/** @type {{ baseUrl: string, kernelId: string }} */
const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

export const kernelAddress = new URL(`${baseUrl}api/kernels/${kernelId}`, location.href).href;

export const xsrfToken = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";

/** End the kernel. Call it on `pagehide`: iOS never fires `beforeunload`. */
export function sayGoodbye() {
  const form = new FormData();
  form.append("_xsrf", xsrfToken());
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}
