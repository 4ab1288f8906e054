#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <memory>

#include "server/net/client_socket.hpp"
#include "server/net/stream.hpp"

namespace connectn::server {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

/// Opening it answers `upgrade`. Each line that is written to it leaves as one text message.
std::unique_ptr<Stream> make_websocket_stream(ClientSocket socket, HttpRequest upgrade);

}  // namespace connectn::server
