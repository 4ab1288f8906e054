#include "client/platform/network/dialer.hpp"

#include <netdb.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <list>
#include <mutex>
#include <thread>

namespace connectn::client {
namespace {

using boost::asio::ip::tcp;

constexpr Millis head_start{250};

/// Where a lookup's thread leaves its answer. A lookup cannot be interrupted, and quitting must not
/// wait for one, so the thread is left to itself and may find that nobody is listening.
struct LookupMailbox {
  std::mutex mutex;
  Scheduler* scheduler = nullptr;
};

/// One try at reaching a server, over all its addresses.
class Dialer : public std::enable_shared_from_this<Dialer> {
 public:
  Dialer(EventLoop& loop, std::uint16_t port, std::function<void(const DialResult&)> done)
      : loop_(loop), port_(port), done_(std::move(done)) {
    mailbox_->scheduler = &loop;
  }

  ~Dialer() {
    const std::scoped_lock lock(mailbox_->mutex);
    mailbox_->scheduler = nullptr;
  }

  void look_up(const std::string& host, Resolver resolver) {
    std::thread([host, resolver = std::move(resolver), mailbox = mailbox_,
                 weak = weak_from_this()] {
      const Resolved resolved = resolver(host);
      const std::scoped_lock lock(mailbox->mutex);
      if (mailbox->scheduler == nullptr) return;
      mailbox->scheduler->post([weak, resolved] {
        if (const auto self = weak.lock()) self->looked_up(resolved);
      });
    }).detach();
  }

 private:
  void looked_up(const Resolved& resolved) {
    if (!resolved || resolved->empty()) {
      finish(std::unexpected(ConnectionFailure{ConnectionFailure::Cause::unknown_host,
                                               resolved ? "no address" : resolved.error()}));
      return;
    }
    addresses_ = *resolved;
    try_next_address();
  }

  void try_next_address() {
    if (attempts_.size() == addresses_.size()) return;
    const tcp::endpoint endpoint(boost::asio::ip::make_address(addresses_[attempts_.size()]),
                                 port_);
    tcp::socket& socket = attempts_.emplace_back(loop_.context());
    socket.async_connect(endpoint, [weak = weak_from_this(), &socket, endpoint](auto error) {
      const auto self = weak.lock();
      if (!self || !self->done_) return;
      if (error) {
        self->address_failed(error);
      } else {
        self->finish(Dialed{socket.release(), endpoint.address().is_v6()});
      }
    });
    next_attempt_ = loop_.after(head_start, [this] { try_next_address(); });
  }

  void address_failed(boost::system::error_code error) {
    // "No route" for IPv6 says less than what became of an address that could be tried.
    if (error == boost::asio::error::connection_refused) {
      failure_ = {ConnectionFailure::Cause::refused};
    } else if (error == boost::asio::error::timed_out) {
      failure_ = {ConnectionFailure::Cause::timed_out};
    } else if (failed_ == 0) {
      failure_ = {ConnectionFailure::Cause::unreachable, error.message()};
    }
    if (++failed_ == addresses_.size()) {
      finish(std::unexpected(failure_));
    } else {
      try_next_address();
    }
  }

  void finish(const DialResult& result) {
    next_attempt_.reset();
    attempts_.clear();
    std::exchange(done_, nullptr)(result);
  }

  EventLoop& loop_;
  std::uint16_t port_;
  std::function<void(const DialResult&)> done_;
  std::shared_ptr<LookupMailbox> mailbox_ = std::make_shared<LookupMailbox>();
  std::vector<std::string> addresses_;
  std::list<tcp::socket> attempts_;
  std::size_t failed_ = 0;
  ConnectionFailure failure_;
  Subscription next_attempt_;
};

}  // namespace

Resolved system_resolver(const std::string& host) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (const int error = getaddrinfo(host.c_str(), nullptr, &hints, &first); error != 0) {
    return std::unexpected(gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(first, freeaddrinfo);
  std::vector<std::string> addresses;
  for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
    std::array<char, NI_MAXHOST> text{};
    if (getnameinfo(entry->ai_addr, entry->ai_addrlen, text.data(), text.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0) {
      addresses.emplace_back(text.data());
    }
  }
  return addresses;
}

Subscription dial(EventLoop& loop, const proto::Server& server, Resolver resolver,
                  std::function<void(const DialResult&)> done) {
  auto dialer = std::make_shared<Dialer>(loop, server.port, std::move(done));
  dialer->look_up(server.host, std::move(resolver));
  return dialer;
}

}  // namespace connectn::client
