//! Adds the parts that the routes' OpenAPI descriptions have in common.

use axum::http::StatusCode;
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;

use crate::model::RefusalCode;

const CODES: [RefusalCode; 8] = [
    RefusalCode::Invalid,
    RefusalCode::Forbidden,
    RefusalCode::NotFound,
    RefusalCode::WrongPhase,
    RefusalCode::Conflict,
    RefusalCode::Limit,
    RefusalCode::RateLimited,
    RefusalCode::Unavailable,
];

/// Any route that looks up a room can fail on a wrong code, too many guesses, or a room that cannot be reached.
const ROOM_ERRORS: [&str; 3] = ["404", "429", "503"];

pub fn complete(api: &OpenApi) -> Value {
    let mut document = json!(api);
    document["components"]["securitySchemes"]["host"] = json!({
        "type": "http",
        "scheme": "bearer",
        "description": "The token, from the session event, of a device that is a host of the room.",
    });
    document["components"]["schemas"]["Refusal"] = json!({
        "type": "object",
        "required": ["ok", "code", "message"],
        "properties": {
            "ok": { "const": false },
            "code": { "type": "string", "enum": CODES },
            "message": { "type": "string", "description": "For people. Its wording may change." },
        },
    });
    for (path, methods) in entries(&mut document["paths"]) {
        entries(methods).for_each(|(_, operation)| complete_operation(path, operation));
    }
    document
}

fn complete_operation(path: &str, operation: &mut Value) {
    if operation["responses"].get("401").is_some() {
        operation["security"] = json!([{ "host": [] }]);
    }
    let responses = &mut operation["responses"];
    // Any route refuses another site's page.
    for status in ROOM_ERRORS.into_iter().filter(|_| path.starts_with("/api/rooms/")).chain(["403"]) {
        responses[status] = json!({});
    }
    if path.starts_with("/assets/") {
        responses["404"] = json!({});
    }
    for (status, response) in entries(responses) {
        let status: StatusCode = status.parse().expect("the routes name their statuses by number");
        response["description"] = json!(status.canonical_reason());
        if !status.is_success() {
            response["content"] =
                json!({ "application/json": { "schema": { "$ref": "#/components/schemas/Refusal" } } });
        } else if response.get("content").is_none() {
            response["content"][page_type(path)] = json!({});
        }
    }
}

fn page_type(path: &str) -> &'static str {
    match path {
        _ if path.starts_with("/assets/") => "*/*",
        _ if path.ends_with(".txt") => "text/plain",
        _ => "text/html",
    }
}

fn entries(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}
