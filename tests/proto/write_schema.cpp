#include <filesystem>
#include <fstream>
#include <iostream>

#include "proto/schema/generator.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: write_schema FOLDER\n";
    return 2;
  }
  const std::filesystem::path folder = argv[1];
  std::ofstream requests(folder / "request.schema.json");
  std::ofstream messages(folder / "message.schema.json");
  requests << connectn::proto::request_schema() << std::flush;
  messages << connectn::proto::message_schema() << std::flush;
  return requests && messages ? 0 : 1;
}
