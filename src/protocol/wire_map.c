#include "protocol/wire_map.h"

void wire_waypoints(Wire *wire, Waypoints *waypoints, size_t most) {
    WIRE_ARRAY(wire, *waypoints, most);
    for (size_t i = 0; i < waypoints->count; i++) {
        Waypoint *waypoint = &waypoints->items[i];
        wire_name(wire, waypoint->name, sizeof waypoint->name);
        WIRE_BOOL(wire, waypoint->translated);
        wire_site(wire, &waypoint->site);
        wire_require(wire, !wire->reading ||
                               waypoint_check(waypoint, &wire->universe->system, &(Error){0}));
    }
}

void wire_sheets(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->sheets, MOST_SHEETS_TOLD);
    for (size_t i = 0; i < message->sheets.count; i++) {
        MapSheet *sheet = &message->sheets.items[i];
        WIRE_ENUM(wire, sheet->slot, MOST_SHEETS);
        wire_body(wire, &sheet->body);
        WIRE_ENUM(wire, sheet->place.region, DIRECTION_COUNT);
        WIRE_INT(wire, sheet->place.u, INT32_MIN, INT32_MAX);
        WIRE_INT(wire, sheet->place.v, INT32_MIN, INT32_MAX);
        for (int v = 0; v < SHEET_SIDE; v++) WIRE_INT(wire, sheet->rows[v], 0, UINT32_MAX);
    }
}
