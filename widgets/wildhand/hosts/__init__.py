"""The places where the course runs. Each implements `ui.shared.host.Host`."""
