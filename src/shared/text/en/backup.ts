/** Saving and loading a backup. */

export const backupText = {
  data: "Your data",
  dataNote: "Everything stays on this device. One file holds it all, to keep or to move.",
  exportBackup: "Save a backup",
  importBackup: "Load a backup",
  imported: "Backup loaded. Its rounds, records, maps and bots were added to yours.",
  settings: {
    title: "Which settings?",
    note: "The backup has other settings than this device. They include nicknames and keys.",
    keep: "Keep mine",
    take: "Use the backup's",
  },
  earlierVersion(name: string, maxLength: number) {
    const mark = " (earlier)";
    return name.slice(0, maxLength - mark.length) + mark;
  },
};
