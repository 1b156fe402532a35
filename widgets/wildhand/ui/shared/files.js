// Files in and out of the page, with no help from the server.

export function download(name, content, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A school laptop's plain http:// address has no clipboard API, but this works everywhere. */
export function copyFrom(field) {
  field.select();
  return document.execCommand("copy");
}

/** A file as ui/uploads.py reads it. Of one over `largest` bytes, only enough goes to say what it is. */
export function uploadOf(file, largest, name = file.name) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, size: file.size, data: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, file.size > largest ? 64 : file.size));
  });
}

/** Each dropped file as [file, path], with folders opened. Call it while the drop event lasts. */
export async function droppedFiles(transfer) {
  async function within(entry) {
    if (entry.isFile) return [[await new Promise((...ends) => entry.file(...ends)), entry.fullPath.slice(1)]];
    const reader = entry.createReader();
    const found = [];
    // A folder comes a hundred entries at a time.
    for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
      found.push(...(await Promise.all(batch.map(within))).flat());
    }
    return found;
  }
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry?.()).filter(Boolean);
  if (!entries.length) return [...transfer.files].map((file) => [file, file.name]);
  return (await Promise.all(entries.map(within))).flat();
}
