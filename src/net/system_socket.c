#include "net/system_socket.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdalign.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/number.h"

enum { BUFFER_BYTES = 4 << 20, IPV4_AT = 12 };

typedef union SystemAddress {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} SystemAddress;

// Room for the local address of a packet.
typedef struct Control {
    alignas(struct cmsghdr) char bytes[CMSG_SPACE(sizeof(struct in6_pktinfo))];
} Control;

static socklen_t to_system(const NetAddress *address, bool ipv4, SystemAddress *out) {
    memset(out, 0, sizeof *out);
    if (ipv4) {
        out->four.sin_family = AF_INET;
        out->four.sin_port = htons(address->port);
        memcpy(&out->four.sin_addr, address->ip + IPV4_AT, 4);
        return sizeof out->four;
    }
    out->six.sin6_family = AF_INET6;
    out->six.sin6_port = htons(address->port);
    out->six.sin6_scope_id = address->scope;
    memcpy(&out->six.sin6_addr, address->ip, sizeof address->ip);
    return sizeof out->six;
}

static NetAddress from_system(const struct sockaddr *any) {
    SystemAddress from;
    if (any->sa_family == AF_INET) {
        memcpy(&from.four, any, sizeof from.four);
        return address_of_ipv4((const uint8_t *)&from.four.sin_addr, ntohs(from.four.sin_port));
    }
    memcpy(&from.six, any, sizeof from.six);
    NetAddress address = {.port = ntohs(from.six.sin6_port), .scope = from.six.sin6_scope_id};
    memcpy(address.ip, &from.six.sin6_addr, sizeof address.ip);
    return address;
}

static void set_option(const Socket *socket, int level, int name, int value) {
    setsockopt(socket->descriptor, level, name, &value, sizeof value);
}

typedef enum SocketUse { USE_BOUND, USE_SHARED, USE_CONNECTED } SocketUse;

static bool open_socket(Socket *out, const NetAddress *address, SocketUse use, Error *error) {
    *out = (Socket){.ipv4 = address_is_ipv4(address), .connected = use == USE_CONNECTED};
    out->descriptor =
        socket(out->ipv4 ? AF_INET : AF_INET6, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (out->descriptor < 0) return error_set_errno(error, errno);
    set_option(out, SOL_SOCKET, SO_REUSEADDR, use == USE_SHARED);
    if (use != USE_SHARED) {
        set_option(out, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES);
        set_option(out, SOL_SOCKET, SO_SNDBUF, BUFFER_BYTES);
    }
    if (out->ipv4) {
        set_option(out, IPPROTO_IP, IP_PKTINFO, !out->connected);
    } else {
        set_option(out, IPPROTO_IPV6, IPV6_V6ONLY, use == USE_SHARED);
        set_option(out, IPPROTO_IPV6, IPV6_RECVPKTINFO, !out->connected);
    }
    SystemAddress place;
    socklen_t size = to_system(address, out->ipv4, &place);
    int result = out->connected ? connect(out->descriptor, &place.any, size)
                                : bind(out->descriptor, &place.any, size);
    if (result != 0 || getsockname(out->descriptor, &place.any, &size) != 0) {
        int number = errno;
        socket_close(out);
        error_set_errno(error, number);
        error->cause = number == EADDRINUSE ? CAUSE_IN_USE : CAUSE_OTHER;
        return false;
    }
    out->address = from_system(&place.any);
    return true;
}

bool socket_bind(Socket *socket, const NetAddress *address, Error *error) {
    return open_socket(socket, address, USE_BOUND, error);
}

bool socket_connect(Socket *socket, const NetAddress *remote, Error *error) {
    return open_socket(socket, remote, USE_CONNECTED, error);
}

bool socket_bind_shared(Socket *socket, bool ipv4, uint16_t port, Error *error) {
    NetAddress any = address_any(ipv4, port);
    return open_socket(socket, &any, USE_SHARED, error);
}

void socket_join_group(const Socket *socket, const NetAddress *group, uint32_t interface) {
    struct group_req request = {.gr_interface = interface};
    SystemAddress place;
    socklen_t size = to_system(group, socket->ipv4, &place);
    memcpy(&request.gr_group, &place, size);
    setsockopt(socket->descriptor, socket->ipv4 ? IPPROTO_IP : IPPROTO_IPV6, MCAST_JOIN_GROUP,
               &request, sizeof request);
}

void socket_close(Socket *socket) {
    close(socket->descriptor);
    socket->descriptor = -1;
}

static void put_control(struct msghdr *message, int level, int type, const void *bytes,
                        size_t size) {
    message->msg_controllen = CMSG_SPACE(size);
    struct cmsghdr *header = message->msg_control;
    header->cmsg_len = CMSG_LEN(size);
    header->cmsg_level = level;
    header->cmsg_type = type;
    memcpy(CMSG_DATA(header), bytes, size);
}

void socket_send(const Socket *socket, const Packet *packet) {
    if (socket->connected) {
        send(socket->descriptor, packet->bytes, packet->size, 0);
        return;
    }
    SystemAddress remote;
    Control control = {0};
    struct iovec piece = {(void *)packet->bytes, packet->size};
    struct msghdr message = {.msg_name = &remote,
                             .msg_namelen = to_system(&packet->route.remote, socket->ipv4, &remote),
                             .msg_iov = &piece,
                             .msg_iovlen = 1,
                             .msg_control = control.bytes};
    const NetAddress *local = &packet->route.local;
    if (socket->ipv4) {
        struct in_pktinfo source = {.ipi_ifindex = (int)local->scope};
        memcpy(&source.ipi_spec_dst, local->ip + IPV4_AT, 4);
        put_control(&message, IPPROTO_IP, IP_PKTINFO, &source, sizeof source);
    } else {
        struct in6_pktinfo source = {.ipi6_ifindex = local->scope};
        memcpy(&source.ipi6_addr, local->ip, sizeof local->ip);
        put_control(&message, IPPROTO_IPV6, IPV6_PKTINFO, &source, sizeof source);
    }
    sendmsg(socket->descriptor, &message, 0);
}

// A socket on every address must answer from the one that was asked.
static NetAddress destination_of(const Socket *socket, const struct msghdr *message) {
    NetAddress local = socket->address;
    const struct cmsghdr *header = CMSG_FIRSTHDR(message);
    if (header == NULL) return local;
    if (header->cmsg_level == IPPROTO_IP && header->cmsg_type == IP_PKTINFO) {
        struct in_pktinfo target;
        memcpy(&target, CMSG_DATA(header), sizeof target);
        memcpy(local.ip + IPV4_AT, &target.ipi_addr, 4);
    } else if (header->cmsg_level == IPPROTO_IPV6 && header->cmsg_type == IPV6_PKTINFO) {
        memcpy(local.ip, CMSG_DATA(header), sizeof local.ip);
    }
    return local;
}

int socket_receive(const Socket *socket, Packet packets[PACKET_BATCH]) {
    struct mmsghdr messages[PACKET_BATCH];
    struct iovec pieces[PACKET_BATCH];
    SystemAddress senders[PACKET_BATCH];
    Control controls[PACKET_BATCH];
    for (int i = 0; i < PACKET_BATCH; i++) {
        pieces[i] = (struct iovec){packets[i].bytes, sizeof packets[i].bytes};
        messages[i].msg_hdr = (struct msghdr){.msg_name = &senders[i],
                                              .msg_namelen = sizeof senders[i],
                                              .msg_iov = &pieces[i],
                                              .msg_iovlen = 1,
                                              .msg_control = controls[i].bytes,
                                              .msg_controllen = sizeof controls[i].bytes};
    }
    int count = recvmmsg(socket->descriptor, messages, PACKET_BATCH, 0, NULL);
    if (count < 0) return errno == ECONNREFUSED ? SOCKET_REFUSED : 0;
    for (int i = 0; i < count; i++) {
        const struct msghdr *message = &messages[i].msg_hdr;
        packets[i].route = (Route){destination_of(socket, message), from_system(&senders[i].any)};
        packets[i].size = message->msg_flags & MSG_TRUNC ? 0 : messages[i].msg_len;
    }
    return count;
}

bool waker_open(Waker *waker, Error *error) {
    waker->descriptor = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    return waker->descriptor >= 0 || error_set_errno(error, errno);
}

void waker_close(Waker waker) { close(waker.descriptor); }
void waker_wake(Waker waker) { eventfd_write(waker.descriptor, 1); }

bool waker_wait(Waker waker, const Socket *const *sockets, int count, double seconds) {
    struct pollfd watched[1 + WAIT_MOST_SOCKETS] = {{waker.descriptor, POLLIN, 0}};
    for (int i = 0; i < count; i++)
        watched[1 + i] = (struct pollfd){sockets[i]->descriptor, POLLIN, 0};
    seconds = clamp(seconds, 0, 1e6);
    time_t whole = (time_t)seconds;
    struct timespec limit = {whole, (long)((seconds - (double)whole) * 1e9)};
    eventfd_t wakes;
    return ppoll(watched, (nfds_t)count + 1, &limit, NULL) > 0 && watched[0].revents != 0 &&
           eventfd_read(waker.descriptor, &wakes) == 0;
}

void system_resolve(const HostPort *place, Addresses *addresses) {
    struct addrinfo *found;
    if (getaddrinfo(place->host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found) != 0)
        return;
    for (const struct addrinfo *entry = found; entry != NULL; entry = entry->ai_next) {
        NetAddress address = from_system(entry->ai_addr);
        address.port = place->port;
        ARRAY_PUSH(*addresses, address);
    }
    freeaddrinfo(found);
}

bool system_read_ip(const char *text, NetAddress *address) {
    uint8_t four[4];
    if (inet_pton(AF_INET, text, four) == 1) {
        *address = address_of_ipv4(four, 0);
        return true;
    }
    struct addrinfo *found, hints = {.ai_flags = AI_NUMERICHOST, .ai_family = AF_INET6};
    if (getaddrinfo(text, NULL, &hints, &found) != 0) return false;
    *address = from_system(found->ai_addr);
    freeaddrinfo(found);
    return true;
}

void system_write_ip(const NetAddress *address, char text[HOST_SIZE]) {
    SystemAddress place;
    socklen_t size = to_system(address, address_is_ipv4(address), &place);
    if (getnameinfo(&place.any, size, text, HOST_SIZE, NULL, 0, NI_NUMERICHOST) != 0)
        text[0] = '\0';
}

Interfaces system_interfaces(void) {
    Interfaces interfaces = {0};
    struct ifaddrs *found;
    if (getifaddrs(&found) != 0) return interfaces;
    for (const struct ifaddrs *entry = found; entry != NULL; entry = entry->ifa_next) {
        int family = entry->ifa_addr != NULL ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((family != AF_INET && family != AF_INET6) || !(entry->ifa_flags & IFF_RUNNING))
            continue;
        ARRAY_PUSH(interfaces,
                   (Interface){from_system(entry->ifa_addr), if_nametoindex(entry->ifa_name),
                               (entry->ifa_flags & IFF_MULTICAST) != 0});
    }
    freeifaddrs(found);
    return interfaces;
}
