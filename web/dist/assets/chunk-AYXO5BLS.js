/*! Bundled libraries and their licences: /notices.txt */
import{h as e}from"./chunk-2ZEGFCST.js";import{v as o}from"./chunk-IWUX42UM.js";function m({state:s}){let t=e(s).stakes(s);return t?o("span",{class:s.counts?"tag stakes counts":"tag stakes",children:t}):null}export{m as a};
