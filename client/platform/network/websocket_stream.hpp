#pragma once

#include <memory>

#include "client/platform/network/socket_stream.hpp"

namespace connectn::client {

/// Carries each line as a text message of the WebSocket at a link's `/ws`.
std::shared_ptr<SocketStream> make_websocket_stream(EventLoop& loop, const proto::Server& server,
                                                    Connection::Listener listener);

}  // namespace connectn::client
