-- The kinds of weather, and the percent of the time that each type of planet has them. The rest is clear.
local kind = sixfold.weather_kind

kind { name = "rain", falls = "rain", amount = 60, color = 0xc8d8f0, sky_color = 0x9ca6b2, visibility = 420, wind = 2 }
kind {
  name = "thunder", falls = "rain", amount = 100, color = 0xc8d8f0, sky_color = 0x666d7c, visibility = 300, wind = 5,
  lightning = 13,
}
kind { name = "snow", falls = "snow", amount = 75, sky_color = 0xc6ccd6, visibility = 190, wind = 1 }
kind { name = "fog", sky_color = 0xc4cace, visibility = 70 }
kind {
  name = "dust", falls = "dust", amount = 100, color = 0xe8c08a, sky_color = 0xc4945c, overcast = 90, visibility = 75,
  wind = 14,
}
kind { name = "ash", falls = "ash", amount = 70, color = 0xc4beba, sky_color = 0x705c56, visibility = 150, wind = 2 }

local function climate(planet_type, weather) sixfold.climate { planet_type = planet_type, weather = weather } end

climate("temperate", { rain = 14, thunder = 5, fog = 5 })
climate("desert", { dust = 25 })
climate("ice", { snow = 30, fog = 6 })
climate("volcanic", { ash = 32 })
climate("ocean", { rain = 18, thunder = 12, fog = 6 })
climate("fungal", { fog = 22, rain = 12 })
