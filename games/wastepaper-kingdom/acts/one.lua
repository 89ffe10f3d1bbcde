region "village" { region = "kingdom" }
room "village_green" {
  region = "village",
  description = "A green.",
  west = "wood_stile",
  east = "toll_bridge",
}
room "toll_bridge" {
  region = "village",
  description = "A bridge.",
  west = "village_green",
  east = "marsh_jetty",
}
