from jinja2 import Environment
from voila import notebook_renderer

from support.client import in_event_loop
from wildhand.hosts.voila.compiled_templates import share_compiled_templates


@in_event_loop
async def test_a_template_is_compiled_once_until_it_is_edited(tmp_path, monkeypatch):
    compiled, compile = [], Environment.compile

    def noting(environment, source, *args):
        compiled.append(source)
        return compile(environment, source, *args)

    monkeypatch.setattr(Environment, "compile", noting)
    monkeypatch.setattr(notebook_renderer, "VoilaExporter", notebook_renderer.VoilaExporter)
    share_compiled_templates()
    for text in ("first", "first", "edited"):
        (tmp_path / "index.html.j2").write_text(text)
        exporter = notebook_renderer.VoilaExporter(template_paths=[str(tmp_path)])
        assert await exporter.template.render_async() == text
    assert compiled == ["first", "edited"]
