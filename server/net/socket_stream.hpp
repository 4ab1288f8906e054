#pragma once

#include <memory>

#include "server/net/client_socket.hpp"
#include "server/net/stream.hpp"

namespace connectn::server {

/// The stream of a game port, plain or TLS. The address is for the log.
std::unique_ptr<Stream> make_socket_stream(ClientSocket socket, Address address);

}  // namespace connectn::server
