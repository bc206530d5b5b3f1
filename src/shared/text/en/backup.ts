/** Saving and loading a backup. */

export const backupText = {
  data: "Your data",
  dataNote: "Everything stays on this device. One file holds it all, to keep or to move.",
  exportBackup: "Save a backup",
  importBackup: "Load a backup",
  imported: "Backup loaded. Its progress and replays were added to yours.",
};
