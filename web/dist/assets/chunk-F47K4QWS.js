/*! Bundled libraries and their licences: /notices.txt */
import{w as o}from"./chunk-NWMZ2LMW.js";import{v as e}from"./chunk-75JDV36L.js";function n({state:s}){let t=o(s).stakes(s);return t?e("span",{class:s.counts?"tag stakes counts":"tag stakes",children:t}):null}export{n as a};
