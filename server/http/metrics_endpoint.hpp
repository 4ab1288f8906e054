#pragma once

#include "server/http/messages.hpp"
#include "server/service/service.hpp"

namespace connectn::server {

/// The routes of the metrics port: `/metrics` and `/healthz`.
PageResponse metrics_response(Service& service, const PageRequest& request);

}  // namespace connectn::server
