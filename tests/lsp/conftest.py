import sys

import pytest
import pytest_lsp
from lsprotocol import types

from tests.lsp.editor import Editor

SERVER = [sys.executable, "-c", "from lbj_lsp.main import main; main()", "--stdio"]


@pytest_lsp.fixture(
    config=pytest_lsp.ClientServerConfig(SERVER),
    params=["visual-studio-code", "neovim"],
    scope="session",
)
async def session(request, lsp_client: pytest_lsp.LanguageClient):
    """One server for each editor, shared by the tests: VS Code has UTF-16, and Neovim UTF-8."""

    @lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)
    def accept(params):
        registered.extend(each.method for each in params.registrations)

    for method in (types.WORKSPACE_SEMANTIC_TOKENS_REFRESH, types.WORKSPACE_INLAY_HINT_REFRESH):
        lsp_client.feature(method)(lambda _, method=method: lsp_client.refreshed.append(method))

    lsp_client.refreshed = []
    registered = lsp_client.registered = []
    capabilities = pytest_lsp.client_capabilities(request.param)
    result = await lsp_client.initialize_session(types.InitializeParams(capabilities))
    lsp_client.server_capabilities = result.capabilities
    lsp_client.encoding = result.capabilities.position_encoding
    assert lsp_client.encoding == ("utf-8" if request.param == "neovim" else "utf-16")
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(session, tmp_path):
    (tmp_path / "pyproject.toml").touch()
    editor = Editor(session, tmp_path, session.encoding)
    session.messages.clear()
    yield editor
    editor.close_all()
    assert not [each for each in session.messages if each.type == types.MessageType.Error]
