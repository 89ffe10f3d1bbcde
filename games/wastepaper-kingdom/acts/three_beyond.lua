region "appendices" { region = "kingdom" }
room "appendix_a" {
  region = "appendices",
  description = "Shelves.",
  south = "oddments_steps",
  north = "appendix_z",
}
room "appendix_z" {
  region = "appendices",
  description = "A door.",
  south = "appendix_a",
  north = "table_edge",
}
room "crossings_shore" {
  region = "appendices",
  description = "A shore.",
  west = "oddments_quay",
  thing "thursday_note" {},
}
