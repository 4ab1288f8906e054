#pragma once

#include "server/http/messages.hpp"
#include "server/service/service.hpp"

namespace connectn::server {

/// `/healthz`, which the web ports and the metrics port share: whether moves can be stored.
PageResponse health_response(const Service& service);

/// The metrics port's routes: `/metrics` and `/healthz`.
PageResponse metrics_response(Service& service, const CountsByReceiver& deliveries,
                              const PageRequest& request);

}  // namespace connectn::server
