/*! Bundled libraries and their licences: /notices.txt */
import{y as e}from"./chunk-27G7IOGH.js";import{v as o}from"./chunk-LYPY5IM3.js";function m({state:s}){let t=e(s).stakes(s);return t?o("span",{class:s.counts?"tag stakes counts":"tag stakes",children:t}):null}export{m as a};
