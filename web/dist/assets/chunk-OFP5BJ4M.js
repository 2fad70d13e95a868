/*! Bundled libraries and their licences: /notices.txt */
import{B as o}from"./chunk-MKEG4FAY.js";import{u as e}from"./chunk-GUKMOQCC.js";function n({state:s}){let t=o(s).stakes(s);return t?e("span",{class:s.counts?"tag stakes counts":"tag stakes",children:t}):null}export{n as a};
