/** What Dash and plotly.js put on the page. */
declare const dash_clientside: {
  foldlab: object;
  set_props(id: string | object, props: object): void;
  callback_context: { triggered: { prop_id: string }[] };
};
declare const dash_component_api: { getLayout(id: string | object): { props: any } | undefined };
declare class DashRenderer {
  constructor(hooks: object);
}
declare const Plotly: {
  react(host: HTMLElement, data: object[], layout: object, config: object): Promise<unknown>;
  relayout(host: HTMLElement, changes: object): Promise<unknown>;
  purge(host: HTMLElement): void;
};
