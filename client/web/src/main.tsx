import { render } from "preact";

render(<h1>Connect-N</h1>, document.body);
