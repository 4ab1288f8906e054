#pragma once

#include <string>

/// The JSON Schemas of proto/schema/, made from the tables of fields.
namespace connectn::proto {

std::string request_schema();
std::string message_schema();

}  // namespace connectn::proto
