#include "server/http/metrics_endpoint.hpp"

#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/http.hpp>
#include <list>

namespace connectn::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

using Response = http::response<http::string_body>;

Response text_response(http::status status, std::string body) {
  Response response(status, 11, std::move(body));
  response.set(http::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
  response.keep_alive(false);
  response.prepare_payload();
  return response;
}

Response response_to(http::verb method, std::string_view target, Service& service) {
  const std::string_view path = target.substr(0, target.find('?'));
  if (method != http::verb::get && method != http::verb::head) {
    Response response = text_response(http::status::method_not_allowed, "Use GET.\n");
    response.set(http::field::allow, "GET, HEAD");
    return response;
  }
  if (path == "/metrics") {
    return text_response(http::status::ok,
                         service.metrics().render(service.world(), service.storage_works()));
  }
  if (path != "/healthz")
    return text_response(http::status::not_found, "Try /metrics or /healthz.\n");
  return service.storage_works()
             ? text_response(http::status::ok, "ok\n")
             : text_response(http::status::service_unavailable, "storage is failing\n");
}

/// One request and its response, bounded in size, time and number.
class MetricsExchange : public std::enable_shared_from_this<MetricsExchange> {
 public:
  MetricsExchange(Service& service, Socket socket) : service_(service), stream_(std::move(socket)) {
    under_way.push_back(this);
  }
  MetricsExchange(const MetricsExchange&) = delete;
  MetricsExchange& operator=(const MetricsExchange&) = delete;
  ~MetricsExchange() { std::erase(under_way, this); }

  void start() {
    // The oldest goes, so that idle connections cannot keep a health check out.
    if (under_way.size() > most_at_once) {
      under_way.front()->stream_.close();
      under_way.pop_front();
    }
    stream_.expires_after(std::chrono::seconds(5));
    http::async_read_header(stream_, buffer_, parser_,
                            [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                              if (!error) self->respond();
                            });
  }

 private:
  static constexpr std::size_t most_at_once = 8;
  static inline std::list<MetricsExchange*> under_way;

  void respond() {
    const auto& request = parser_.get();
    response_ =
        response_to(request.method(), {request.target().data(), request.target().size()}, service_);
    if (request.method() == http::verb::head) response_.body().clear();
    http::async_write(stream_, response_, [self = shared_from_this()](error_code, std::size_t) {});
  }

  Service& service_;
  beast::basic_stream<asio::ip::tcp, asio::io_context::executor_type> stream_;
  beast::flat_static_buffer<8192> buffer_;
  http::request_parser<http::empty_body> parser_;
  Response response_;
};

}  // namespace

void serve_metrics_request(Service& service, Socket socket) {
  std::make_shared<MetricsExchange>(service, std::move(socket))->start();
}

}  // namespace connectn::server
