// Saving labels to a folder, or as a ZIP file.

const changedPictures = () => pictures.filter((picture) => picture.cells.some(isUnsaved));

// `fileNamed` gives a file of the chosen folder, or nothing. Throws unless the folder holds these very pictures.
async function checkFolder(fileNamed, wanted) {
  for (const picture of wanted) {
    const file = await fileNamed(picture.name);
    if (!file) throw new Error(`that folder has no ${picture.name}; choose ${folder}`);
    if (crc32(new Uint8Array(await file.arrayBuffer())) !== picture.checksum)
      throw new Error(`that folder's ${picture.name} is another picture; choose ${folder}`);
  }
}

// A fault in one text file holds up no other. Returns what there is to tell.
async function forEachFile(wanted, work) {
  const notes = [];
  for (const picture of wanted) notes.push(...(await work(picture).catch((fault) => [`Not saved: ${fault.message}.`])));
  return notes;
}

async function saveToFolder() {
  try {
    const chosen = await showDirectoryPicker({ id: "mapsight", mode: "readwrite" });
    const fileNamed = (name) =>
      chosen.getFileHandle(name).then(
        (handle) => handle.getFile(),
        (fault) => (fault.name === "NotFoundError" ? null : Promise.reject(fault)),
      );
    const changed = changedPictures();
    await checkFolder(fileNamed, changed);
    const isElsewhere = chosen.name && chosen.name !== folder.split(/[\\/]/).findLast(Boolean);
    if (isElsewhere && !confirm(`This page was made for ${folder}. Save to "${chosen.name}" instead?`))
      throw new Error(`choose ${folder}`);
    let count = 0;
    const notes = await forEachFile(changed, async (picture) => {
      const conflicts = await mergeFile(picture, await fileNamed(picture.textFile));
      if (!picture.cells.some(isUnsaved)) return conflicts;
      const text = mergedText(picture);
      const written = picture.cells.map((cell) => [cell, cell.label]); // more may be typed while this waits
      const stream = await (await chosen.getFileHandle(picture.textFile, { create: true })).createWritable();
      await stream.write(bytesFrom(text));
      await stream.close();
      picture.text = text;
      for (const [cell, code] of written) cell.saved = code;
      remember(picture.cells);
      count++;
      return conflicts;
    });
    say([`Text files saved: ${count}.`, ...notes].join(" "));
  } catch (fault) {
    say(`Not saved: ${fault.message}`);
  }
  draw();
}

// Any browser can read a folder, though few can write to one.
async function readFolder() {
  const files = [...$("folder").files].filter((file) => file.webkitRelativePath.split("/").length === 2);
  const byName = new Map(files.map((file) => [file.name, file]));
  $("folder").value = "";
  try {
    await checkFolder((name) => byName.get(name), pictures);
    const notes = await forEachFile(pictures, (picture) => mergeFile(picture, byName.get(picture.textFile)));
    say(["The folder's text files are read.", ...notes].join(" "));
  } catch (fault) {
    say(`Not read: ${fault.message}`);
  }
  draw();
}

// Nothing says that the ZIP was unpacked, so its labels stay unsaved, and a later ZIP has them too.
function download() {
  try {
    const files = changedPictures().map((picture) => [utf8(picture.textFile), bytesFrom(mergedText(picture))]);
    if (files.length === 0) return say("There is nothing new to save.");
    element("a", { href: URL.createObjectURL(zip(files)), download: "labels.zip" }).click();
    say(`Unpack labels.zip into ${folder}. If a text file there changed after this page was made, press "Read the folder" and download again.`);
  } catch (fault) {
    say(`Not saved: ${fault.message}`);
  }
}
