export default {
  download: "Download",
  preparing: "Making the file…",
  downloading: "Downloading…",
  allForExcel: "Everything, for Excel",
  csvFiles: "CSV and JSON, for other programs",
  csvInExcel: "In many countries Excel opens a CSV file as one column. The workbook above has every table.",
  allAsJson: "Everything, as JSON",
  oneTableOf: "One table of",
  wholeRoom: "The whole room",
  filesHold: "Files hold finished rounds and matches, with players’ names as they typed them.",

  compare: "Compare games",
  compareHint: "Add a new game for each lesson, and see here how they differ.",
};
