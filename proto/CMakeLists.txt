connectn_library(proto -O1)
connectn_folder(proto/messages USES common/game LIBRARIES fmt::fmt PkgConfig::utf8proc)
connectn_folder(proto/json USES proto/messages
  LIBRARIES Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
connectn_folder(proto/text USES proto/messages LIBRARIES fmt::fmt PkgConfig::utf8proc)
connectn_folder(proto/address USES proto/text LIBRARIES fmt::fmt PkgConfig::utf8proc)

# Only the tests and the `schema` target use the generator.
if(CONNECTN_TESTS)
  connectn_library(schema -O0)
  connectn_folder(proto/schema USES proto/json
    LIBRARIES Boost::headers nlohmann_json::nlohmann_json)
endif()
