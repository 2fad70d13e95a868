/*! Bundled libraries and their licences: /notices.txt */
import{h as e}from"./chunk-MRKXJE7P.js";import{v as o}from"./chunk-4URVLLVK.js";function m({state:s}){let t=e(s).stakes(s);return t?o("span",{class:s.counts?"tag stakes counts":"tag stakes",children:t}):null}export{m as a};
