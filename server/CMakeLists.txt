find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(SQLite3 3.38 REQUIRED)

connectn_library(server_logic -O1)
connectn_folder(server/core/model USES common/competition common/puzzle proto/json proto/text
  LIBRARIES fmt::fmt ICU::i18n ICU::uc OpenSSL::Crypto)
connectn_folder(server/core/world USES server/core/model LIBRARIES fmt::fmt)
connectn_folder(server/core/handling USES server/core/world LIBRARIES fmt::fmt)
connectn_folder(server/core/formats USES server/core/world)
connectn_folder(server/core/results USES server/core/formats server/core/handling)
connectn_folder(server/core/alerts USES server/core/handling LIBRARIES fmt::fmt)
connectn_folder(server/core/rooms USES server/core/alerts server/core/results LIBRARIES fmt::fmt)
connectn_folder(server/core/study USES server/core/handling LIBRARIES fmt::fmt)
connectn_folder(server/core/tournaments USES server/core/rooms LIBRARIES fmt::fmt)
connectn_folder(server/core/players USES server/core/tournaments LIBRARIES fmt::fmt)
connectn_folder(server/core/host USES server/core/players LIBRARIES fmt::fmt)
connectn_folder(server/core USES server/core/host server/core/study LIBRARIES fmt::fmt)

connectn_folder(server/service USES server/core LIBRARIES spdlog::spdlog)
target_link_libraries(connectn_server_logic PUBLIC fmt::fmt)

connectn_folder(server/store/tables USES server/service LIBRARIES OpenSSL::Crypto SQLite::SQLite3)
connectn_folder(server/store/files USES server/store/tables)
connectn_folder(server/store USES server/store/files)

connectn_folder(server/bots USES server/service common/engine/opponent common/engine/analysis
  LIBRARIES Threads::Threads)
connectn_folder(server/text USES server/core/model proto/address LIBRARIES fmt::fmt)

connectn_library(server_io -O1)
connectn_folder(server/net USES server/service server/text LIBRARIES Boost::headers OpenSSL::SSL)
connectn_folder(server/http USES server/net
  LIBRARIES Boost::headers connectn_web_assets nlohmann_json::nlohmann_json OpenSSL::SSL)

connectn_folder(server/notify USES server/service proto/address
  LIBRARIES Boost::headers nlohmann_json::nlohmann_json OpenSSL::SSL Threads::Threads)

connectn_folder(server/admin USES server/store
  LIBRARIES Boost::headers nlohmann_json::nlohmann_json)

connectn_folder(server/settings USES server/admin server/http server/notify
  LIBRARIES Boost::headers CLI11::CLI11)

connectn_folder(server/app USES server/bots server/settings LIBRARIES Boost::headers OpenSSL::SSL)
add_executable(connectn-server app/main.cpp)
target_link_libraries(connectn-server PRIVATE connectn_server_io connectn_options)
