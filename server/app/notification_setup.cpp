#include "server/app/notification_setup.hpp"

namespace connectn::server {

std::optional<std::string> link_for_phones(const std::vector<Route>& links,
                                           const std::string& ntfy_host) {
  std::optional<std::string> widest;
  for (const Route& link : links) {
    if (link.reach == proto::Reach::this_machine) continue;
    const auto page = proto::parse_exact_server(link.text);
    if (page && page->host == ntfy_host) return link.text;
    if (!widest) widest = link.text;
  }
  return widest;
}

void log_receivers(const Options& options, const std::optional<std::string>& link) {
  if (options.webhook) {
    log::write(log::Level::info, "Results are posted to the webhook at {}.",
               options.webhook->server.authority());
  }
  if (!options.ntfy) return;
  log::write(log::Level::info, "Notifications go to phones through ntfy at {}.",
             options.limits.ntfy_url);
  if (proto::reach_of(options.ntfy->server.host) == proto::Reach::this_machine) {
    log::write(log::Level::warning,
               "Phones cannot subscribe at {}, which only this machine reaches. Give --ntfy the "
               "address by which phones reach ntfy.",
               options.limits.ntfy_url);
  }
  if (link) {
    log::write(log::Level::info, "A tap on a notification opens {}.", *link);
  } else if (!options.no_web) {
    log::write(log::Level::warning,
               "A tap on a notification will open no game, as the page has no address that phones "
               "can reach. Set one with --public-url.");
  }
}

}  // namespace connectn::server
