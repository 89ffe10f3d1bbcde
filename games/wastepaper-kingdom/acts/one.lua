-- Act I. The bridge wants a permit that has been issued, stamped and witnessed, by three officials
-- who are all Mrs Tibbid. One of her hats is on a goose.

require "people.tibbid"
require "regions.village"
require "regions.village_hall"
require "regions.village_shop"
require "regions.village_back"
require "regions.common"
require "regions.mill"
require "regions.bridge"
require "people.tibbid_talk"
require "people.guests"
require "people.goose"
require "hints.village"
