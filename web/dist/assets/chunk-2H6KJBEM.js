/*! Bundled libraries and their licences: /notices.txt */
import{v as e}from"./chunk-YMJLIZJK.js";function l({of:{tag:a}}){return a?e("small",{class:"name-tag",translate:!1,children:` ${a}`}):null}export{l as a};
