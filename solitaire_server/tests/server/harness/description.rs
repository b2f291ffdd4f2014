//! Holds `openapi.json` to what the server really takes and gives.

use std::sync::LazyLock;

use reqwest::Request;
use serde_json::Value;

use super::Reply;

static DESCRIPTION: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../openapi.json")).unwrap());

/// Each described route: its method, its path, and whether it wants a token.
pub fn described_routes() -> Vec<(String, String, bool)> {
    let routes = entries(&DESCRIPTION["paths"]).flat_map(|(path, methods)| {
        entries(methods).map(move |(method, operation)| {
            (method.to_uppercase(), path.clone(), !operation["security"][0].is_null())
        })
    });
    routes.collect()
}

/// The reply must be one that is described, and so must any request that succeeded.
pub fn check(request: &Request, reply: &Reply) {
    let (method, path) = (request.method().as_str().to_lowercase(), request.url().path());
    let place = format!("{method} {path} {}", reply.status);
    // The server takes several slashes for one.
    let path = path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
    let operation = &DESCRIPTION["paths"][format!("/{path}")][method];
    if !operation["responses"][reply.status.to_string()]["content"]["text/html"].is_null() {
        return assert_eq!(reply.headers["content-type"], "text/html; charset=utf-8", "{place}");
    }
    let body = serde_json::from_str(&reply.text).unwrap();
    assert_eq!(reply.headers["content-type"], "application/json", "{place}");
    if operation.is_null() {
        assert!(matches!(reply.status, 404 | 405), "{place} is not described");
        return conform(&body, &DESCRIPTION["components"]["schemas"]["Error"], &place);
    }
    let response = resolve(&operation["responses"][reply.status.to_string()]);
    assert!(!response.is_null(), "{place} is not described");
    conform(&body, schema_of(response), &place);
    for (header, _) in entries(&response["headers"]) {
        assert!(reply.headers.contains_key(header), "{place} lacks {header}");
    }
    let sent = request.body().and_then(|body| serde_json::from_slice(body.as_bytes()?).ok());
    if let Some(sent) = sent.filter(|_| reply.status == 200) {
        conform(&sent, schema_of(&operation["requestBody"]), &place);
    }
}

fn conform(value: &Value, schema: &Value, place: &str) {
    let schema = resolve(schema);
    let kind = match value {
        Value::Object(_) => "object",
        Value::Array(_) => "array",
        Value::String(_) => "string",
        Value::Number(_) => "integer",
        Value::Bool(_) => "boolean",
        Value::Null => "null",
    };
    let kinds = &schema["type"];
    assert!(kinds == kind || items(kinds).any(|one| one == kind), "{place} is {kind}");
    assert!(schema["enum"].as_array().is_none_or(|all| all.contains(value)), "{place}: {value}");
    for name in items(&schema["required"]) {
        assert!(value.get(name.as_str().unwrap()).is_some(), "{place} lacks {name}");
    }
    if let Some(properties) = schema.get("properties") {
        entries(value).for_each(|(name, field)| {
            conform(field, &properties[name], &format!("{place}.{name}"))
        });
    }
    items(value).for_each(|item| conform(item, &schema["items"], place));
}

fn schema_of(message: &Value) -> &Value {
    &message["content"]["application/json"]["schema"]
}

fn resolve(node: &Value) -> &Value {
    node["$ref"].as_str().map_or(node, |target| DESCRIPTION.pointer(&target[1..]).unwrap())
}

fn entries(node: &Value) -> impl Iterator<Item = (&String, &Value)> {
    node.as_object().into_iter().flatten()
}

fn items(node: &Value) -> impl Iterator<Item = &Value> {
    node.as_array().into_iter().flatten()
}
