#include "server/http/monitoring.hpp"

namespace connectn::server {
namespace {

/// The connection is closed afterwards, so that a health check may simply read to the end.
PageResponse prometheus_text(unsigned status, std::string body) {
  return {.status = status,
          .headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"},
                      {"Cache-Control", "no-store"}},
          .body = std::move(body),
          .closes_connection = true};
}

}  // namespace

PageResponse health_response(const Service& service) {
  return service.storage_works() ? prometheus_text(200, "ok\n")
                                 : prometheus_text(503, "storage is failing\n");
}

PageResponse metrics_response(Service& service, const CountsByReceiver& deliveries,
                              const PageRequest& request) {
  if (!request.only_reads()) return wrong_method("GET, HEAD");
  if (request.path == "/healthz") return health_response(service);
  if (request.path != "/metrics") return prometheus_text(404, "Try /metrics or /healthz.\n");
  return prometheus_text(
      200, service.metrics().render(service.world(), service.storage_works(), deliveries));
}

}  // namespace connectn::server
