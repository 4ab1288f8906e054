connectn_test(proto_tests LIBRARIES
  connectn_schema connectn_posix_support nlohmann_json::nlohmann_json)

# Writes proto/schema/ from the tables of fields: cmake --build build --target schema
connectn_tool(write_schema write_schema.cpp)
target_link_libraries(write_schema PRIVATE connectn_schema)
set_target_properties(write_schema PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_custom_target(schema COMMAND write_schema ${PROJECT_SOURCE_DIR}/proto/schema)
