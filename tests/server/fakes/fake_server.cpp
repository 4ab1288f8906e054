#include "tests/server/fakes/fake_server.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/net/line_framing.hpp"

namespace connectn::test {

class FakeStream final : public server::Stream {
 public:
  FakeStream(std::shared_ptr<Wire> wire, std::vector<std::shared_ptr<FakeStream>>& open_streams)
      : wire_(std::move(wire)), open_streams_(open_streams) {}

  /// Completes one pending operation that can complete, and says whether there was one.
  bool pump() {
    if (!has_work()) return false;
    if (wire_->broken) {
      owner().abort(server::CloseReason::reset);
    } else if (is_shaking_hands_) {
      shake_hands();
    } else if (can_write()) {
      unwritten_.remove_prefix(write_now(unwritten_));
      if (unwritten_.empty()) owner().on_written();
    } else if (wire_->to_server.empty()) {
      buffer_ = {};
      owner().on_end_of_input();
    } else {
      const auto size =
          wire_->to_server.copy(buffer_.data(), std::min(buffer_.size(), wire_->packet_size));
      wire_->to_server.erase(0, size);
      buffer_ = {};
      owner().on_read({size});
    }
    return true;
  }

  bool has_work() const {
    if (is_closed()) return false;
    if (is_shaking_hands_)
      return wire_->broken || wire_->client_finished || !wire_->to_server.empty();
    if (wire_->broken) return !buffer_.empty() || !unwritten_.empty();
    return can_write() ||
           (!buffer_.empty() && (!wire_->to_server.empty() || wire_->client_finished));
  }

  Wire& wire() { return *wire_; }
  bool is_closed() const { return wire_->server_closed; }

 private:
  bool can_write() const { return !unwritten_.empty() && wire_->to_client.size() < wire_->window; }

  /// The list keeps the connection alive, as a pending operation would.
  void open() override {
    open_streams_.emplace_back(shared_owner(), this);
    owner().on_open();
  }

  bool is_open() const override { return !is_shaking_hands_; }
  bool offers_tls() const override { return true; }
  bool has_unread_input() override { return !wire_->to_server.empty(); }

  void start_tls() override {
    if (!buffer_.empty() || !unwritten_.empty()) throw std::logic_error("TLS amid plain text");
    is_shaking_hands_ = true;
  }

  void shake_hands() {
    if (wire_->to_server.empty()) return owner().abort(server::CloseReason::hung_up);
    is_shaking_hands_ = false;
    if (!wire_->to_server.starts_with(Wire::handshake)) return owner().on_missing_tls();
    wire_->to_server.erase(0, 1);
    wire_->to_client += Wire::handshake;
    owner().on_open();
  }

  void read(std::span<char> buffer) override {
    if (is_shaking_hands_) throw std::logic_error("a read amid the handshake");
    if (!buffer_.empty()) throw std::logic_error("two reads at once");
    buffer_ = buffer;
  }

  std::size_t write_now(std::string_view bytes) override {
    if (is_shaking_hands_) throw std::logic_error("a write amid the handshake");
    if (wire_->broken || wire_->to_client.size() >= wire_->window) return 0;
    const auto taken = bytes.substr(0, wire_->window - wire_->to_client.size());
    wire_->to_client += taken;
    return taken.size();
  }

  void write(std::string_view bytes) override {
    if (!unwritten_.empty()) throw std::logic_error("two writes at once");
    unwritten_ = bytes;
  }

  void end_output() override { wire_->server_finished = true; }
  void close() override { wire_->server_closed = true; }

  std::shared_ptr<Wire> wire_;
  std::vector<std::shared_ptr<FakeStream>>& open_streams_;
  std::span<char> buffer_;
  std::string_view unwritten_;
  bool is_shaking_hands_ = false;
};

std::optional<std::string> Wire::take_line() {
  const auto end = to_client.find('\n');
  if (end == std::string::npos) return std::nullopt;
  std::string line = to_client.substr(0, end);
  to_client.erase(0, end + 1);
  return line;
}

FakeServer::FakeServer(const server::Limits& limits, server::System& system, server::Store& store)
    : system_(system),
      connections_(limits, system),
      service_(limits, {store, system, connections_, *this, *this}) {
  connections_.serve(service_);
}

FakeServer::~FakeServer() = default;

std::shared_ptr<Wire> FakeServer::connect(const server::Address& address) {
  auto wire = std::make_shared<Wire>();
  connections_.accept(address, std::make_unique<FakeStream>(wire, streams_),
                      std::make_unique<server::LineFraming>());
  return wire;
}

bool FakeServer::turn() {
  for (const auto& stream : streams_) {
    while (stream->pump()) {
    }
  }
  connections_.end_turn();
  std::erase_if(streams_, [](const auto& stream) { return stream->is_closed(); });
  return connections_.next_deadline() <= system_.now() ||
         std::ranges::any_of(streams_, &FakeStream::has_work);
}

void FakeServer::settle() {
  constexpr int most_turns = 100'000;
  for (int turns = 0; turn(); ++turns) {
    if (turns == most_turns) throw std::logic_error("the server never goes idle");
  }
}

void FakeServer::break_every_wire() {
  for (const auto& stream : streams_) stream->wire().broken = true;
}

void FakeServer::send(server::Notification notification) {
  if (on_notification) return on_notification(notification);
  notifications_.push_back(std::move(notification));
}

void FakeServer::take(server::BotOrder order) {
  bot_tasks_.erase(order.room);
  if (order.task) bot_tasks_.emplace(order.room, std::move(*order.task));
}

void FakeServer::take(server::AnalysisOrder order) {
  analyses_.erase(order.connection);
  if (order.task) analyses_.emplace(order.connection, std::move(*order.task));
}

}  // namespace connectn::test
