region "oddments" { region = "kingdom" }
room "oddments_gate" {
  region = "oddments",
  description = "A gate.",
  down = "tower_top",
  north = "oddments_steps",
  east = "oddments_quay",
  thing "petition" {},
}
room "oddments_steps" {
  region = "oddments",
  description = "Steps.",
  south = "oddments_gate",
  north = "appendix_a",
}
room "oddments_quay" {
  region = "oddments",
  description = "A quay.",
  west = "oddments_gate",
  east = "crossings_shore",
}
