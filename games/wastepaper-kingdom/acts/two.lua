region "tower" { region = "kingdom" }
room "marsh_jetty" {
  region = "tower",
  description = "A jetty.",
  west = "toll_bridge",
  east = "tower_top",
}
room "tower_top" {
  region = "tower",
  description = "The top.",
  west = "marsh_jetty",
  up = "oddments_gate",
}
