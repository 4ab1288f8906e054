#pragma once

#include "server/net/sockets.hpp"
#include "server/service/service.hpp"

namespace connectn::server {

/// Answers one HTTP request, for `/metrics` or `/healthz`, and closes.
void serve_metrics_request(Service& service, Socket socket);

}  // namespace connectn::server
