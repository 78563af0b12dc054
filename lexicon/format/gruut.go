package format

const noRole = "_"
