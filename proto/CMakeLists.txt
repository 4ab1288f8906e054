add_library(connectn_proto STATIC
  addresses.cpp
  decode_message.cpp
  decode_request.cpp
  direct_lines.cpp
  encode.cpp
  field_reader.cpp
  fields.cpp
  line_framer.cpp
  room_view.cpp
  text.cpp)
target_link_libraries(connectn_proto
  PUBLIC connectn_common
  PRIVATE connectn_options fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc)
