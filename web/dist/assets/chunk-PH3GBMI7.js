/*! Bundled libraries and their licences: /notices.txt */
import{u as e}from"./chunk-2W4XCAHM.js";function l({of:{tag:a}}){return a?e("small",{class:"name-tag",translate:!1,children:` ${a}`}):null}export{l as a};
